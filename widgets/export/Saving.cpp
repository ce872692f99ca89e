#include "widgets/export/Saving.h"

#include <QWidget>

namespace tymbal {

void saveWhileDisabled(QWidget& dialog, Runner& runner, const std::function<void()>& write,
                       const std::function<void()>& saved, const Runner::Failure& failed)
{
    dialog.setEnabled(false);
    runner.start(
        [&dialog, write, saved, failed](const Progress&) -> Runner::Delivery {
            const Runner::Delivery outcome = Runner::outcomeOf(
                [&] {
                    write();
                    return saved;
                },
                failed);
            return [&dialog, outcome] {
                dialog.setEnabled(true);
                outcome();
            };
        },
        failed);
}

} // namespace tymbal
