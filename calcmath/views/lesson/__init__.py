"""The parts that lessons are made of. Teachers reach them through `calcmath.lesson`."""
