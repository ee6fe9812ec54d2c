vitrine_test(EnvironmentTest LINK VitrineEnvironment VitrineBakedLighting)
target_include_directories(EnvironmentTest PRIVATE ../support)
