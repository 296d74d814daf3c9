#include "marginalia/formats/hugin_net.h"

#include "marginalia/formats/grammar.h"
#include "marginalia/formats/network_builder.h"

#include <algorithm>

namespace marginalia {
namespace {

using namespace grammar;

/// A node or a potential. The parentheses in a value only group, so it is kept as a flat list.
struct Block {
    using Words = std::vector<std::string_view>;

    std::string_view type; ///< "node", "potential", or a type of node that is not supported.
    Words names; ///< The node; or the child, then its parents.
    std::vector<std::pair<std::string_view, Words>> attributes;

    [[nodiscard]] const Words* find(std::string_view key) const
    {
        const auto found = std::ranges::find(attributes, key, [](const auto& attribute) { return attribute.first; });
        return found == attributes.end() ? nullptr : &found->second;
    }
};

Message aDeclaration()
{
    return Message::tr("“node” or “potential”");
}
Message anAttribute()
{
    return Message::tr("an attribute or “}”");
}

struct Space : peg::star<peg::sor<peg::space, peg::seq<peg::one<'%'>, peg::star<peg::not_one<'\n', '\r'>>>>> { };
template <class Rule>
struct Spaced : peg::seq<Rule, Space> { };
template <char Character>
struct Mark : Spaced<peg::one<Character>> { };
template <char Character>
struct NeedsMark : Expect<Mark<Character>, quoted<Character>> { };
struct WordCharacter : peg::not_one<' ', '\t', '\n', '\r', '%', '"', ';', '=', '|', ',', '(', ')', '{', '}'> { };
struct BareWord : peg::plus<WordCharacter> { };
struct String : peg::seq<peg::one<'"'>, peg::star<peg::sor<peg::string<'\\', '"'>, peg::not_one<'"'>>>, peg::one<'"'>> {
};
template <class Spelling>
struct Reserved : peg::seq<Spelling, peg::not_at<WordCharacter>> { };

struct Key : BareWord { };
struct ListItem : peg::sor<BareWord, String> { };
struct Attribute : peg::seq<Spaced<Key>, NeedsMark<'='>, peg::star<Spaced<peg::sor<ListItem, peg::one<'(', ')', ','>>>>,
                            NeedsMark<';'>> { };
/// Formulas have signs of their own, and are only skipped.
struct FormulaKey : Reserved<TAO_PEGTL_STRING("model_data")> { };
struct FormulaAttribute : peg::seq<FormulaKey, peg::star<Space, peg::sor<String, peg::not_one<';'>>>, NeedsMark<';'>> {
};
struct Body
    : peg::seq<NeedsMark<'{'>, peg::star<peg::sor<FormulaAttribute, Attribute>>, Expect<Mark<'}'>, anAttribute>> { };

struct BlockName : BareWord { };
struct NetType : Reserved<TAO_PEGTL_STRING("net")> { };
struct NodeType
    : Reserved<peg::sor<TAO_PEGTL_STRING("node"), TAO_PEGTL_STRING("continuous"), TAO_PEGTL_STRING("decision"),
                        TAO_PEGTL_STRING("utility"), TAO_PEGTL_STRING("function"), TAO_PEGTL_STRING("instance")>> { };
struct PotentialType : Reserved<TAO_PEGTL_STRING("potential")> { };
struct NodeWord : Spaced<Reserved<TAO_PEGTL_STRING("node")>> { };
struct NodeBlock : peg::seq<peg::opt<Spaced<Reserved<TAO_PEGTL_STRING("discrete")>>>, Spaced<NodeType>,
                            peg::opt<NodeWord, peg::at<BareWord>>, Expect<Spaced<BlockName>, aName>, Body> { };
struct PotentialBlock : peg::seq<Spaced<PotentialType>, NeedsMark<'('>, Expect<Spaced<BlockName>, aName>,
                                 peg::opt<Mark<'|'>, peg::star<Spaced<BlockName>>>, NeedsMark<')'>, Body> { };
struct Declaration : peg::sor<NodeBlock, PotentialBlock, peg::seq<Spaced<NetType>, Body>> { };
struct ClassOpening : peg::seq<Spaced<Reserved<TAO_PEGTL_STRING("class")>>, Spaced<BareWord>, Mark<'{'>> { };
struct ClassBlock
    : peg::seq<ClassOpening, peg::star<peg::sor<Declaration, Attribute>>, Expect<Mark<'}'>, aDeclaration>> { };
struct NetFile : peg::seq<Space, peg::sor<ClassBlock, peg::star<Declaration>>, Expect<peg::eof, aDeclaration>> { };

template <class Rule>
struct Gather : peg::nothing<Rule> { };

template <class Rule>
    requires isOneOf<Rule, NetType, NodeType, PotentialType, BlockName, Key, FormulaKey, ListItem>
struct Gather<Rule> {
    template <class Match>
    static void apply(const Match& match, std::vector<Block>& blocks)
    {
        const std::string_view text = match.string_view();
        if constexpr (std::is_same_v<Rule, BlockName>)
            blocks.back().names.push_back(text);
        else if constexpr (isOneOf<Rule, Key, FormulaKey>)
            blocks.back().attributes.push_back({text, {}});
        else if constexpr (std::is_same_v<Rule, ListItem>)
            blocks.back().attributes.back().second.push_back(text);
        else
            blocks.push_back({text, {}, {}});
    }
};

std::string textOf(std::string_view item)
{
    std::string text(item.starts_with('"') ? item.substr(1, item.size() - 2) : item);
    for (std::size_t at = 0; (at = text.find("\\\"", at)) != std::string::npos; ++at)
        text.erase(at, 1);
    return text;
}

/// A numbered or interval node may leave its states blank, and give `state_values` instead.
Names statesOf(const Block& node)
{
    Names states;
    if (const Block::Words* given = node.find("states"))
        std::ranges::transform(*given, std::back_inserter(states), textOf);
    const Block::Words* values = node.find("state_values");
    for (std::size_t i = 0; values && values->size() >= states.size() && i < states.size(); ++i) {
        if (states[i].empty())
            states[i] = textOf((*values)[i]) + (values->size() > states.size() ? " - " + textOf((*values)[i + 1]) : "");
    }
    return states;
}

void addNode(NetworkBuilder& builder, const Block& node)
{
    const std::string_view name = node.names.front();
    if (node.type != "node")
        builder.refuseNode(name.data(), name, node.type);
    Variable variable{std::string(name), statesOf(node), {}, {}, 0};
    if (const Block::Words* label = node.find("label"); label && label->size() == 1)
        variable.label = textOf(label->front());
    if (const Block::Words* position = node.find("position"); position && position->size() == 2)
        variable.position = positionOf(position->front(), position->back());
    if (variable.position) // In this format y grows upwards.
        variable.position->y = 0.0 - variable.position->y;
    builder.addVariable(name.data(), std::move(variable));
}

void addPotential(NetworkBuilder& builder, const Block& potential)
{
    const char* where = potential.type.data();
    const int child = builder.addFamily(where, potential.names);
    const Block::Words* data = potential.find("data");
    if (!data) {
        builder.fail(
            where,
            Message::tr(
                "The potential of %1 has no “data”. Formulas are not supported, so have the tables written out.")
                .arg(excerpt(potential.names.front())));
    }
    std::vector<double> values;
    values.reserve(data->size());
    for (const std::string_view word : *data)
        values.push_back(builder.numberAt(word.data(), word));
    builder.setTable(where, child, std::move(values));
}

} // namespace

bool looksLikeHuginNet(std::string_view text)
{
    Input input(text, "");
    return peg::parse<peg::seq<
        Space,
        peg::sor<ClassOpening, peg::seq<peg::sor<Spaced<NetType>, peg::seq<NodeWord, Spaced<BareWord>>>, Mark<'{'>>>>>(
        input);
}

Imported readHuginNet(std::string_view text)
{
    std::vector<Block> blocks{{"net", {}, {}}}; // Takes the attributes of a class.
    Input input(text, "");
    peg::parse<NetFile, Gather>(input, blocks);
    NetworkBuilder builder(text);
    for (const Block& block : blocks) {
        if (block.type != "net" && block.type != "potential")
            addNode(builder, block);
    }
    for (const Block& block : blocks) {
        if (block.type == "potential")
            addPotential(builder, block);
    }
    return builder.finish();
}

} // namespace marginalia
