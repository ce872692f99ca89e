#pragma once

#include <QObject>

namespace tymbal {

/// Whether the desktop wants dark windows. Qt 6.4 tells only through its first palette, and only on some desktops, so
/// this also reads the setting of Windows, or asks the desktop's settings portal without waiting for the answer.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    /// Make it before the application's palette is changed.
    explicit DesktopTheme(QObject* parent = nullptr);

    bool isDark() const { return m_dark; }
    void setDark(bool dark);

signals:
    void changed();

private:
    bool m_dark;
};

} // namespace tymbal
