"""Learn: the guided tours and the glossary."""
