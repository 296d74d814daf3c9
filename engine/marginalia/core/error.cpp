#include "marginalia/core/error.h"

#include "marginalia/core/text.h"

namespace marginalia {

Error::Error(Message cause, Remedy remedy)
    : m_remedy(remedy)
{
    std::string english = cause.english();
    m_text = std::make_shared<const Text>(Text{std::move(cause), std::move(english)});
}

Error Error::within(Message place) const
{
    return Error(Message::tr("%1: %2").arg(std::move(place), message()), m_remedy);
}

Message excerpt(std::string_view text)
{
    return escapeBytes(shortened(text, 60));
}

} // namespace marginalia
