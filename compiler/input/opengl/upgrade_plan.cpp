#include "compiler/input/opengl/upgrade_plan.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/opengl/legacy_names.h"
#include "compiler/input/opengl/upgrade_directives.h"

#include <fmt/core.h>

namespace passlens {
namespace {

using Where = UpgradePlan::Replacement::Where;

class Planner
{
public:
    Planner(const NameUses &uses, GlslVersion version, Stage stage, int texCoords)
        : m_uses(uses), m_texCoords(std::max(texCoords, 1)), m_plan{version, stage}
    {}

    UpgradePlan plan()
    {
        for (const auto &[name, use] : m_uses.all()) {
            if (use.isDeclared() && !name.starts_with("gl_"))
                planOwnName(name, use);
            if (name.starts_with("gl_") && (use.asValue || use.called))
                planBuiltIn(name);
            else if (use.called && !use.function && !use.type)
                planFunction(name, use);
            else if (use.asValue && !use.isDeclared())
                planKeyword(name);
        }
        defineForPasting();
        if (compiledVersion(m_plan.version).es && !m_plan.declarations.empty())
            m_plan.declarations.insert(0, "precision highp float;\n");
        return std::move(m_plan);
    }

private:
    bool hasOldInterface() const { return !m_plan.version.es || m_plan.version.number == 100; }

    std::string unusedName(std::string name) const
    {
        while (m_uses[name].mentioned || m_uses[name].macro)
            name += '1';
        return name;
    }

    void planOwnName(const std::string &name, const NameUse &use)
    {
        const GlslVersion version = m_plan.version;
        if (isLaterKeyword(name, version) || ((use.function || use.type) && isLaterFunction(name, version)))
            return renameOwn(name, Where::Everywhere);
        // In 1.10 functions have a name space of their own. A user's function may be named like a swizzle.
        if (version.number == 110 && use.variable && use.function)
            renameOwn(name, Where::Calls);
        else if (version.number == 110 && use.variable && use.called && isFunctionOf110(name))
            renameOwn(name, Where::Values);
    }

    void renameOwn(const std::string &name, Where where)
    {
        const std::string fresh = unusedName(name + (name.ends_with('_') ? '1' : '_'));
        if (m_plan.replacements.insert({name, {fresh, Change::OwnName, where}}).second)
            m_plan.renamings.push_back({name, fresh, name});
    }

    /// Gets the user's own meaning of a word out of the way of a replacement that brings the word in.
    void introduce(const std::string &word)
    {
        const NameUse &use = m_uses[word];
        if (use.macro && !use.mentioned)
            renameOwn(word, Where::Everywhere);
        else if (use.variable && !use.function && !use.type)
            renameOwn(word, Where::Values);
    }

    void replaceWithModern(const std::string &name, const std::string &modern, Change change, Where where)
    {
        introduce(modern);
        m_plan.replacements[name] = {modern, change, where};
        m_plan.renamings.push_back({name, modern});
    }

    void planKeyword(const std::string &name)
    {
        const Stage stage = m_plan.stage;
        if (name == "attribute" && stage == Stage::Vertex && hasOldInterface())
            replaceWithModern(name, "in", Change::Qualifier, Where::Everywhere);
        else if (name == "varying" && hasOldInterface())
            replaceWithModern(name, stage == Stage::Fragment ? "in" : "out", Change::Qualifier, Where::Everywhere);
        else if (name == "samplerExternalOES")
            replaceWithModern(name, modernName(name), Change::Function, Where::Everywhere);
    }

    void planFunction(const std::string &name, const NameUse &use)
    {
        if (const std::string modern = modernName(name); !modern.empty()) {
            replaceWithModern(name, modern, Change::Function, use.variable ? Where::Calls : Where::Everywhere);
        } else if (const std::optional<ShadowFunction> shadow = findShadowFunction(name)) {
            defineShadow(name, *shadow, use);
        } else if (m_plan.version.es) {
            return;
        } else if (name == "ftransform" && m_plan.stage == Stage::Vertex) {
            define(name, "", withStandIns("(gl_ModelViewProjectionMatrix * gl_Vertex)"));
        } else if (isOneOf(name, "noise1 noise2 noise3 noise4")) { // They return zero since GLSL 4.40.
            define(name, "x", name == "noise1" ? "((x), 0.0)" : fmt::format("((x), vec{}(0.0))", name.back()));
        }
    }

    void define(const std::string &name, std::string_view parameters, std::string_view body)
    {
        m_plan.declarations += fmt::format("#define {}({}) {}\n", name, parameters, body);
        m_plan.changes[Change::Function].insert(name);
    }

    /// The result is that of the default DEPTH_TEXTURE_MODE, which is LUMINANCE.
    void defineShadow(const std::string &name, const ShadowFunction &shadow, const NameUse &use)
    {
        introduce(shadow.modern);
        const auto defineWith = [&](const std::string &macro, int count) {
            const std::string_view parameters = std::string_view("a, b, c, d, e, f").substr(0, size_t(3 * count - 2));
            define(macro, parameters, fmt::format("vec4(vec3({}({})), 1.0)", shadow.modern, parameters));
        };
        const bool alwaysHasBias = use.fewestArguments == shadow.arguments + 1;
        defineWith(name, shadow.arguments + alwaysHasBias);
        if (!alwaysHasBias && use.mostArguments > shadow.arguments) {
            defineWith(name + "Bias", shadow.arguments + 1);
            m_plan.replacements[name] = {name + "Bias", Change::Function, Where::BiasedCalls};
        }
        m_plan.renamings.push_back({name, shadow.modern});
    }

    /// Declares the built-ins that a text names, and returns it with their stand-ins.
    std::string withStandIns(std::string_view text)
    {
        const GlslTokens tokens(text);
        TokenEdits edits(tokens);
        for (size_t i = 0; i < tokens.size(); ++i) {
            if (!tokens[i].starts_with("gl_"))
                continue;
            const std::string name(tokens[i]);
            planBuiltIn(name);
            edits.replace(i, m_plan.replacements[name].text);
        }
        return edits.apply();
    }

    /// gl_Name becomes ff_Name, for "fixed function".
    const std::string &addStandIn(const std::string &key, const std::string &name, std::string_view suffix = "")
    {
        const std::string standIn = unusedName(fmt::format("ff{}{}", name.substr(2), suffix));
        // An input has the name of the output that feeds it.
        const bool isFedByFront = m_plan.stage == Stage::Fragment && isOneOf(name, "gl_Color gl_SecondaryColor");
        m_plan.renamings.push_back({name, standIn, isFedByFront ? "gl_Front" + name.substr(3) : name});
        m_plan.changes[Change::BuiltIn].insert(name);
        return (m_plan.replacements[key] = {standIn}).text;
    }

    void planBuiltIn(const std::string &key)
    {
        if (m_plan.replacements.contains(key))
            return;
        const std::string name = key.substr(key.find('.') + 1);
        if (const std::string modern = modernName(key); !modern.empty()) {
            replaceWithModern(key, modern, Change::Function, Where::Everywhere);
        } else if (!m_plan.version.es && isLegacyVarying(name, m_plan.stage)) {
            planVarying(key, name);
        } else if (const std::string text = legacyDeclaration(key, m_plan.stage, m_plan.version.es); !text.empty()) {
            addStandIn(key, key);
            const std::string declaration = withStandIns(text);
            m_plan.declarations += declaration + '\n';
        } else if (m_plan.stage == Stage::Fragment && hasOldInterface()) {
            planColourOutput(key);
        }
    }

    /// The stand-ins come before the shader's text, and so before its pragma.
    std::string outputQualifiers(const std::string &name) const
    {
        const NameUse &use = m_uses[name];
        return fmt::format("{}{}out", use.precise ? "precise " : "",
                           use.invariant || m_uses.allInvariant() ? "invariant " : "");
    }

    void planVarying(const std::string &key, const std::string &name)
    {
        const bool isOfVertex = key != name;
        if (!isOfVertex && m_plan.stage == Stage::TessControl)
            return; // It has them only in gl_out.
        const bool isInput = m_plan.stage == Stage::Fragment || key.starts_with("gl_in.");
        m_plan.declarations += fmt::format(
            "{}{} {} {}{}{};\n", m_uses[name].interpolation, isInput ? "in" : outputQualifiers(name),
            name == "gl_FogFragCoord" ? "float" : "vec4", addStandIn(key, name, isOfVertex && isInput ? "In" : ""),
            isOfVertex ? "[]" : "", name == "gl_TexCoord" ? fmt::format("[{}]", m_texCoords) : "");
    }

    void planColourOutput(const std::string &name)
    {
        if (!isOneOf(name, "gl_FragColor gl_FragData gl_SecondaryFragColorEXT gl_SecondaryFragDataEXT"))
            return;
        const bool isSecondary = name.ends_with("EXT");
        const int length = m_uses[name].length(isSecondary ? 1 : maxDrawBuffers);
        m_plan.declarations += fmt::format("layout(location = 0{}) {} vec4 {}{};\n", isSecondary ? ", index = 1" : "",
                                           outputQualifiers(name), addStandIn(name, name),
                                           name.find("Data") != name.npos ? fmt::format("[{}]", length) : "");
    }

    /// ## can make a name such as gl_MultiTexCoord1, which is then not there to be replaced.
    void defineForPasting()
    {
        for (const auto &[name, replacement] : m_plan.replacements) {
            const bool isOfGlsl = replacement.change == Change::BuiltIn || replacement.change == Change::Function;
            if (isOfGlsl && replacement.where == Where::Everywhere && name.find('.') == name.npos &&
                m_uses.mayBePasted(name))
                m_plan.declarations += fmt::format("#define {} {}\n", name, replacement.text);
        }
    }

    const NameUses &m_uses;
    int m_texCoords;
    UpgradePlan m_plan;
};

} // namespace

UpgradePlan planUpgrade(const NameUses &uses, GlslVersion version, Stage stage, int texCoords)
{
    return Planner(uses, version, stage, texCoords).plan();
}

} // namespace passlens
