"""Lessons, their goals, students' answers, and marking."""
