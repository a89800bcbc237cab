# The synthetic log writer.
