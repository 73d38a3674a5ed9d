passlens_test(algebraic USES passlens_passes)
