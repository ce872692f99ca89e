#pragma once

#include <functional>
#include <optional>

class QAction;
class QObject;
class QWidget;

/// For a step that takes a moment, and that the user's next step must follow: a large edit, say. It runs on another
/// thread while the GUI thread waits in an event loop, so the window goes on painting, playing, scrolling and zooming.
/// Other keys and clicks, closing, and jobs' results are held back, and then take effect in the order in which they
/// came.
namespace tymbal {

/// From this many segments or rows on, a pass over them can take longer than a frame.
inline constexpr std::size_t manyItems = 2000;

/// Calls `work` on another thread, waits for it and throws what it throws. It may read what the GUI thread owns, but
/// may change nothing that is painted. No PlainNumbers may span the call. During another wait, it is simply called.
void runAside(const std::function<void()>& work);

/// As runAside(), with the result. For fewer than `manyItems`, the work is simply called.
template <class Work>
auto aside(const Work& work, std::size_t items = manyItems)
{
    if (items < manyItems)
        return work();
    if constexpr (std::is_void_v<decltype(work())>) {
        runAside(work);
    } else {
        std::optional<decltype(work())> result;
        runAside([&] { result.emplace(work()); });
        return std::move(*result);
    }
}

/// Calls `act` now, or during a wait, in its turn afterwards if `context` is still there. Whatever a timer or another
/// thread sets off must come through here if it edits the project, or changes what work aside may be reading.
void afterWaiting(QObject* context, std::function<void()> act);

/// The keys of this action, or clicks on this widget, are not held back. They must change nothing but the view.
void answerWhileWaiting(const QAction& action);
void answerWhileWaiting(QWidget& widget);

} // namespace tymbal
