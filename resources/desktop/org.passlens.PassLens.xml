<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Chinese comments are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-passlens-session">
    <comment>PassLens session</comment>
    <comment xml:lang="de">PassLens-Sitzung</comment>
    <comment xml:lang="zh_CN">PassLens 会话</comment>
    <sub-class-of type="application/toml"/>
    <sub-class-of type="text/plain"/>
    <icon name="org.passlens.PassLens"/>
    <glob pattern="*.passlens"/>
  </mime-type>
  <!-- Many compilers write *.ir, and ONNX's text also starts with ir_version. -->
  <mime-type type="text/x-passlens-ir">
    <comment>PassLens IR</comment>
    <comment xml:lang="de">PassLens-IR</comment>
    <comment xml:lang="zh_CN">PassLens 中间表示</comment>
    <sub-class-of type="text/plain"/>
    <magic>
      <match type="string" offset="0:3" value="ir_version: ">
        <match type="string" offset="13:20" value="\nshader: "/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-shader-test">
    <comment>Piglit shader test</comment>
    <comment xml:lang="de">Piglit-Shadertest</comment>
    <comment xml:lang="zh_CN">Piglit 着色器测试</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.shader_test"/>
  </mime-type>
  <!-- SPSS writes *.spv too. -->
  <mime-type type="application/x-spirv">
    <comment>SPIR-V module</comment>
    <comment xml:lang="de">SPIR-V-Modul</comment>
    <comment xml:lang="zh_CN">SPIR-V 模块</comment>
    <magic>
      <match type="little32" offset="0" value="0x07230203"/>
      <match type="big32" offset="0" value="0x07230203"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-spirv-assembly">
    <comment>SPIR-V assembly</comment>
    <comment xml:lang="de">SPIR-V-Assemblercode</comment>
    <comment xml:lang="zh_CN">SPIR-V 汇编</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.spvasm"/>
    <magic>
      <match type="string" offset="0" value="; SPIR-V"/>
    </magic>
  </mime-type>
  <!-- Short suffixes such as .fs, .gs and .cs belong to other languages. The low weights yield to any other claim. -->
  <mime-type type="text/x-glsl">
    <comment>GLSL shader</comment>
    <comment xml:lang="de">GLSL-Shader</comment>
    <comment xml:lang="zh_CN">GLSL 着色器</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.glsl"/>
    <glob pattern="*.vert" weight="40"/>
    <glob pattern="*.tesc" weight="40"/>
    <glob pattern="*.tese" weight="40"/>
    <glob pattern="*.geom" weight="40"/>
    <glob pattern="*.frag" weight="40"/>
    <glob pattern="*.comp" weight="40"/>
  </mime-type>
  <mime-type type="text/x-hlsl">
    <comment>HLSL shader</comment>
    <comment xml:lang="de">HLSL-Shader</comment>
    <comment xml:lang="zh_CN">HLSL 着色器</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.hlsl"/>
  </mime-type>
</mime-info>
