#pragma once

#include <memory>
#include <utility>

namespace marginalia {

/// An immutable value that copies share. It makes a snapshot of a large model cheap.
template <class Value>
class Shared {
public:
    Shared()
        : Shared(Value{})
    {
    }
    Shared(Value value)
        : m_value(std::make_shared<Value>(std::move(value)))
    {
    }

    const Value& operator*() const { return *m_value; }
    const Value* operator->() const { return m_value.get(); }
    /// Moved out if nothing else shares it, and otherwise copied.
    [[nodiscard]] Value taken() &&
    {
        const std::shared_ptr<Value> value = std::move(m_value);
        return value.use_count() == 1 ? std::move(*value) : Value(*value);
    }
    bool operator==(const Shared& other) const { return m_value == other.m_value || **this == *other; }

private:
    std::shared_ptr<Value> m_value;
};

} // namespace marginalia
