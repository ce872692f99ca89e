#pragma once

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace tymbal {

/// A tick box for each of some likely numbers, and a field for any others. 0 is shown as "All". The choice is
/// remembered in QSettings under `name`.
class NumberTicks : public QWidget {
    Q_OBJECT

public:
    /// Where "All" is offered, it is ticked at first, and the numbers are whole.
    NumberTicks(const QString& name, const std::vector<double>& offered, QWidget* parent = nullptr);

    std::vector<double> numbers() const;
    void setNumbers(const std::vector<double>& numbers);

signals:
    void changed();

private:
    void remember();

    std::vector<std::pair<double, QCheckBox*>> m_ticks;
    QLineEdit* m_others;
};

} // namespace tymbal
