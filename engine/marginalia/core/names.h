#pragma once

#include "marginalia/core/message.h"
#include "marginalia/core/name_set.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marginalia {

using Names = std::vector<std::string>;

/// Finds names as people type them: exactly, or else by the one name that differs only in letter
/// case, width or surrounding spaces. It refers to `names`, which must outlive it.
class NameIndex {
public:
    explicit NameIndex(std::span<const std::string> names);

    [[nodiscard]] std::span<const std::string> names() const { return m_names; }
    [[nodiscard]] bool hasRepeats() const;
    [[nodiscard]] std::optional<int> findExactly(std::string_view name) const;
    /// Several times quicker than one by one. An unknown name gets NameSet::absent.
    [[nodiscard]] std::vector<int> findAllExactly(std::span<const std::string_view> names) const;
    [[nodiscard]] std::optional<int> find(std::string_view name) const;
    /// Letter case and width aside.
    [[nodiscard]] std::optional<int> nearest(std::string_view unknown, std::size_t mostEdits) const;
    /// What to say after "unknown name": the likely intention, or else the choices.
    [[nodiscard]] Message hint(std::string_view unknown) const;

private:
    struct Maps;

    std::span<const std::string> m_names;
    std::shared_ptr<Maps> m_maps;
};

/// Throws Error if there is no name, or one is empty or repeated.
void requireDistinctNames(std::span<const std::string> names);

/// Sets names[index] to the trimmed text, or throws Error as requireDistinctNames does.
void rename(Names& names, int index, std::string_view text);

/// A new name that continues the list: "box 4" after "box 3", "c" after "b", otherwise `stem` and a number.
[[nodiscard]] std::string nextName(std::span<const std::string> names, std::string_view stem);

/// "0", "1", ...
[[nodiscard]] Names numberedNames(int count);

struct SubscriptedName {
    std::string_view base;
    std::string_view subscript;
    bool isLetter = false; ///< The base is one Latin or Greek letter, which is set in italics.
};

/// X1, x_1 and x_{i+1} have subscripts; so does rain_2. Words such as CO2 or light_on have none.
[[nodiscard]] SubscriptedName splitSubscript(std::string_view name);

} // namespace marginalia
