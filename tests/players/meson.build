# The conformance traces, which hold every shipped player to the editor.
