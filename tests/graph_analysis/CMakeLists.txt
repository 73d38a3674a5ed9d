passlens_test(control_graph SOURCES compiled.h USES passlens_follow passlens_analysis)
passlens_test(divergence SOURCES compiled.h USES passlens_follow passlens_analysis passlens_exec)
passlens_test(block_folding USES passlens_follow)
