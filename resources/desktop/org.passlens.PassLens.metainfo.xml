<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Chinese texts are model-translated. -->
<component type="desktop-application">
  <id>org.passlens.PassLens</id>
  <metadata_license>MIT</metadata_license>
  <!-- The sources are under MIT, and the window links QScintilla. -->
  <project_license>MIT AND GPL-3.0-only</project_license>
  <name>PassLens</name>
  <summary>See every pass from a shader's source to its assembly</summary>
  <summary xml:lang="de">Jeden Pass vom Quelltext eines Shaders bis zum Assemblercode sehen</summary>
  <summary xml:lang="zh-CN">查看着色器从源代码到汇编的每一个编译步骤</summary>
  <description>
    <p>
      PassLens compiles a shader with its own NIR-like compiler, and shows every pass on the way from GLSL, HLSL or
      SPIR-V to Intel or TGSI assembly. A click in the source, the IR, the graph or the final code selects the same
      thing in the others.
    </p>
    <p xml:lang="de">
      PassLens übersetzt einen Shader mit einem eigenen Compiler nach dem Vorbild von NIR und zeigt jeden Pass auf dem
      Weg von GLSL, HLSL oder SPIR-V zu Intel- oder TGSI-Assemblercode. Ein Klick in den Quelltext, die IR, den Graphen
      oder den fertigen Code wählt dasselbe in den anderen Ansichten aus.
    </p>
    <p xml:lang="zh-CN">PassLens 用自带的类 NIR 编译器编译着色器，并显示从 GLSL、HLSL 或 SPIR-V 到 Intel 或 TGSI 汇编的每一个步骤。在源代码、IR、控制流图或最终代码中单击，其他视图会选中相同的内容。</p>
    <p>
      It runs the shader at every step, names the pass that changed the answer, and compares drivers. It is for driver
      developers, and for teachers and students of SSA.
    </p>
    <p xml:lang="de">
      Es führt den Shader bei jedem Schritt aus, nennt den Pass, der das Ergebnis verändert hat, und vergleicht Treiber.
      Es ist für die Treiberentwicklung gedacht und für alle, die SSA lehren oder lernen.
    </p>
    <p xml:lang="zh-CN">它在每一步运行着色器，指出改变了结果的步骤，并可比较不同的驱动程序。它面向驱动程序开发者，以及讲授和学习 SSA 的师生。</p>
  </description>
  <launchable type="desktop-id">org.passlens.PassLens.desktop</launchable>
  <provides>
    <binary>passlens</binary>
    <binary>passlens-cli</binary>
    <mediatype>application/x-passlens-session</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
