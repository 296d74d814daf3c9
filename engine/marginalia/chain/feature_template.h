#pragma once

#include "marginalia/core/names.h"

#include <functional>

namespace marginalia {

/// A line such as U01:%x[-1,0], which names an attribute of each token after the columns around it.
class FeatureTemplate {
public:
    struct Macro {
        int row = 0; ///< From the token.
        int column = 0;

        bool operator==(const Macro&) const = default;
    };

    /// The columns of the token at a position that exists.
    using Tokens = std::function<const Names&(int)>;

    /// Throws Error.
    explicit FeatureTemplate(std::string_view line);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] const std::vector<Macro>& macros() const { return m_macros; }
    /// A B template weighs the pair of labels that ends at the token, so the first token has none.
    [[nodiscard]] bool isBigram() const { return m_text.front() == 'B'; }
    /// Puts the attribute of position t in `name`. Past the ends, tokens read _B-1, _B+1 and so on.
    void expand(const Tokens& tokens, int length, int t, std::string& name) const;

    bool operator==(const FeatureTemplate&) const = default;

private:
    std::string m_text;
    Names m_literals; ///< Before each macro, and after the last.
    std::vector<Macro> m_macros;
};

/// A file of templates in the syntax of CRF++.
struct Templates {
    Templates() = default;
    /// Blank lines and those that start with # are skipped. Throws Error, with the line.
    explicit Templates(std::string_view source);

    std::string text; ///< As it was typed; empty if there is no template.
    std::vector<FeatureTemplate> lines; ///< Without the bare B.
    bool hasTransitions = false; ///< There is a bare B, which stands for a plain matrix of transition weights.
    int columns = 1; ///< How many a token needs.

    [[nodiscard]] bool empty() const { return text.empty(); }
    bool operator==(const Templates&) const = default;
};

} // namespace marginalia
