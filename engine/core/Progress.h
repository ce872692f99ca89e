#pragma once

#include <QString>

#include <memory>

namespace tymbal {

/// Carries progress out of long work and cancellation into it. Copies and parts share one state, and every member
/// is safe on any thread. Work reports shares of itself that add up to 1, in any order, so parallel parts need no
/// coordination; whoever shows progress polls fraction().
class Progress {
public:
    Progress();

    /// A Progress for a piece of work that makes up `share` (0 to 1) of this one.
    Progress part(double share) const;
    /// Reports that a further `share` (0 to 1) of this work is done. Throws Cancelled after cancel().
    void advance(double share) const;
    /// Throws Cancelled after cancel(). Costs one atomic load; work calls this or advance() several times a second.
    void check() const;
    /// Says in a few words what is being done now.
    void setStage(const QString& stage) const;

    void cancel() const;
    bool cancelled() const;
    /// How much of the whole work, not of this part, is done: 0 to 1.
    double fraction() const;
    QString stage() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
    double m_scale = 1;
};

} // namespace tymbal
