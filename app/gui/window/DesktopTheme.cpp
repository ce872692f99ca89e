#include "app/gui/window/DesktopTheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QGuiApplication>
#include <QPalette>

namespace tymbal {
namespace {

constexpr const char* service = "org.freedesktop.portal.Desktop";
constexpr const char* objectPath = "/org/freedesktop/portal/desktop";
constexpr const char* settings = "org.freedesktop.portal.Settings";
constexpr const char* appearanceGroup = "org.freedesktop.appearance";
constexpr const char* schemeKey = "color-scheme";
constexpr unsigned preferDark = 1;

} // namespace

DesktopTheme::DesktopTheme(QObject* parent)
    : QObject(parent), m_dark(QGuiApplication::palette().window().color().lightness() < 128)
{
    // Without an address, asking would start a bus.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    QDBusMessage question = QDBusMessage::createMethodCall(service, objectPath, settings, "Read");
    question << QString(appearanceGroup) << QString(schemeKey);
    bus.callWithCallback(question, this, SLOT(takeScheme(QDBusVariant)));
    bus.connect({}, objectPath, settings, "SettingChanged", this, SLOT(takeSetting(QString, QString, QDBusVariant)));
}

void DesktopTheme::takeScheme(const QDBusVariant& scheme)
{
    // The portal wraps its answer to Read in a second variant.
    if (scheme.variant().metaType() == QMetaType::fromType<QDBusVariant>())
        return takeScheme(scheme.variant().value<QDBusVariant>());
    const bool dark = scheme.variant().toUInt() == preferDark;
    if (std::exchange(m_dark, dark) != dark)
        emit changed();
}

void DesktopTheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == schemeKey)
        takeScheme(value);
}

} // namespace tymbal
