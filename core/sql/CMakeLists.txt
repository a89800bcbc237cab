target_sources(redoscope_core PRIVATE
    KeyChoice.cpp
    LogMinerLiteral.cpp
    LogMinerText.cpp
    SafeLiteral.cpp
    SafeStatements.cpp
    Script.cpp
    ScriptText.cpp
    TextExpression.cpp)
