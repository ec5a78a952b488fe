"""The Drawing Trainer's motifs, and how a drawing of one is scored."""
