"""What the screens and the plain mode both say: the rules, the glossary, and news of others."""
