target_sources(redoscope-tests PRIVATE)
