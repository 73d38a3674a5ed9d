#pragma once

#include "compiler/ir/shader.h"
#include "compiler/listing/listing.h"

namespace passlens {

/// Every version of a stage's IR, stored as what each step changed. Once the last step is in, any thread may read it.
class History
{
public:
    History();
    ~History();

    /// Takes the shader's changes as those of a step. Steps come in ascending order.
    void commit(Shader &shader, int step);

    /// Rebuilds the shader as it was after a step, with the same ids. After the last IR step it gives the last IR.
    std::unique_ptr<Shader> shaderAt(int step) const;
    /// With a note on each line that the step gave a reason for.
    Listing listingAt(int step) const;

    /// What instructions of one step became at a later step, or were made from at an earlier one. Indexed by id.
    std::vector<bool> follow(const std::vector<Id> &instructions, int fromStep, int toStep) const;

    /// What reads any of the values after a step, without rebuilding the shader. It may add users that were removed
    /// before, from which nothing later descends.
    std::vector<Id> usersAt(int step, const std::vector<Id> &values) const;

    /// An instruction was made from another, or took over its uses.
    struct Descent
    {
        Id from = 0;
        Id to = 0;
        bool takesUses = false;
        std::string_view reason; ///< It lives as long as the history.
    };
    /// In the order in which the step made them.
    std::vector<Descent> descentsAt(int step) const;

    /// How many instruction records the steps hold in all.
    size_t recordCount() const;

private:
    struct Version;
    class Restorer;

    std::shared_ptr<TypeTable> m_types;
    std::vector<Version> m_versions;
};

} // namespace passlens
