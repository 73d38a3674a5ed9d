#pragma once

namespace passlens {

class Shader;
struct Variable;

/// A fragment shader runs for each sample if it declares the sample's number, so no pass removes that variable.
bool marksSampleShading(const Variable &variable);
bool declaresSampleShading(const Shader &shader);

/// The back ends learn from its loads that a shader runs for each sample. This adds one to lowered IR that declares
/// so and has none left, and says whether it did.
bool restoreSampleShading(Shader &shader);

} // namespace passlens
