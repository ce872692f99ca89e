#include "app/gui/window/DesktopTheme.h"

#include <QGuiApplication>
#include <QPalette>

#ifdef Q_OS_WIN
#include <QAbstractNativeEventFilter>
#include <QSettings>
#include <qt_windows.h>
#else
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace tymbal {
namespace {

#ifdef Q_OS_WIN

class ThemeWatch : public QObject, public QAbstractNativeEventFilter {
    Q_OBJECT

public:
    explicit ThemeWatch(DesktopTheme& theme) : QObject(&theme), m_theme(theme)
    {
        read();
        QCoreApplication::instance()->installNativeEventFilter(this);
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        if (static_cast<const MSG*>(message)->message == WM_SETTINGCHANGE)
            read();
        return false;
    }

private:
    void read()
    {
        const QSettings system(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                               QSettings::NativeFormat);
        m_theme.setDark(!system.value("AppsUseLightTheme", true).toBool());
    }

    DesktopTheme& m_theme;
};

#else

constexpr const char* service = "org.freedesktop.portal.Desktop";
constexpr const char* objectPath = "/org/freedesktop/portal/desktop";
constexpr const char* settings = "org.freedesktop.portal.Settings";
constexpr const char* appearanceGroup = "org.freedesktop.appearance";
constexpr const char* schemeKey = "color-scheme";
constexpr unsigned preferDark = 1;

class ThemeWatch : public QObject {
    Q_OBJECT

public:
    explicit ThemeWatch(DesktopTheme& theme) : QObject(&theme), m_theme(theme)
    {
        // Without an address, asking would start a bus.
        if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
            return;
        qRegisterMetaType<QDBusVariant>();
        QDBusConnection bus = QDBusConnection::sessionBus();
        QDBusMessage question = QDBusMessage::createMethodCall(service, objectPath, settings, "Read");
        question << QString(appearanceGroup) << QString(schemeKey);
        bus.callWithCallback(question, this, SLOT(takeScheme(QDBusVariant)));
        bus.connect({}, objectPath, settings, "SettingChanged", this,
                    SLOT(takeSetting(QString, QString, QDBusVariant)));
    }

private slots:
    void takeScheme(const QDBusVariant& scheme)
    {
        // The portal wraps its answer to Read in a second variant.
        if (scheme.variant().metaType() == QMetaType::fromType<QDBusVariant>())
            return takeScheme(scheme.variant().value<QDBusVariant>());
        m_theme.setDark(scheme.variant().toUInt() == preferDark);
    }

    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value)
    {
        if (group == appearanceGroup && key == schemeKey)
            takeScheme(value);
    }

private:
    DesktopTheme& m_theme;
};

#endif

} // namespace

DesktopTheme::DesktopTheme(QObject* parent)
    : QObject(parent), m_dark(QGuiApplication::palette().window().color().lightness() < 128)
{
    new ThemeWatch(*this);
}

void DesktopTheme::setDark(bool dark)
{
    if (std::exchange(m_dark, dark) != dark)
        emit changed();
}

} // namespace tymbal

#include "DesktopTheme.moc"
