#pragma once

#include <QString>

namespace tymbal {

/// How the file of a project that is being edited stands.
struct SaveState {
    enum Kind {
        Saved,     ///< it has every edit
        Rewritten, ///< it was moved or deleted, and has been written again with every edit
        Replaced,  ///< another program has put something else there, which is left alone
        Failed     ///< it cannot be written
    };

    Kind kind = Saved;
    QString message; ///< why it failed
};

} // namespace tymbal
