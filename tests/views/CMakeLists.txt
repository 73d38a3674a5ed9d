passlens_test(views SOURCES made_up_steps.cpp USES passlens_views)
passlens_test(worker USES passlens_views)
