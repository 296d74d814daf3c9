#pragma once

#include <mutex>
#include <optional>

namespace marginalia {

/// Something that a value works out about itself on first need, from any thread. It is no part of the
/// value: a copy starts without it.
template <class Value>
class Cached {
public:
    Cached() = default;
    Cached(const Cached&) noexcept { }
    Cached& operator=(const Cached& other) noexcept
    {
        if (this != &other)
            m_value.reset();
        return *this;
    }
    ~Cached() = default;

    template <class Make>
    const Value& get(const Make& make) const
    {
        const std::scoped_lock lock(m_lock);
        return m_value ? *m_value : m_value.emplace(make());
    }

    bool operator==(const Cached&) const { return true; }

private:
    mutable std::mutex m_lock;
    mutable std::optional<Value> m_value;
};

} // namespace marginalia
