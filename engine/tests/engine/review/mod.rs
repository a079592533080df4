mod log;
mod planted;
mod player;
mod rules;
