#pragma once

#include "engine/core/data/Collection.h"

#include <array>
#include <deque>
#include <memory>

namespace tymbal {

/// The edits that can be undone and redone. A delta never changes once it is here, so another thread may hold one.
class History {
public:
    enum Direction { Undo, Redo };
    struct Step {
        QString text;
        std::shared_ptr<const Delta> delta; ///< the last that was committed for this step, whose inverse takes it back
    };

    /// Without a delta where there is none.
    Step next(Direction direction) const;
    /// A new edit. It ends what could be redone, and the oldest steps go once there are too many.
    void add(Step step);
    /// Notes that next() was taken back by committing `inverse`.
    void turn(Direction direction, std::shared_ptr<const Delta> inverse);
    void clear();
    /// A step holds whole recordings, and must not bring back the old facts of a file.
    void takeFileFacts(const Collection& collection);

private:
    std::array<std::deque<Step>, 2> m_steps;
};

} // namespace tymbal
