"""A class's pages: a pupil's phone, the projector and the teacher's."""
