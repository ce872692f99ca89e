#pragma once

#include <QThreadStorage>

namespace tymbal {

/// The calling thread's own `Value`, which is made at the first call and goes with the thread. `Owner` parts the users
/// of one type. It stands in for a `thread_local` with a destructor, which MinGW runs on memory that it has freed.
template <class Value, class Owner = Value>
Value& perThread()
{
    // It is never destroyed, since threads may outlive the statics.
    static auto* const storage = new QThreadStorage<Value*>;
    if (!storage->hasLocalData())
        storage->setLocalData(new Value());
    return *storage->localData();
}

} // namespace tymbal
