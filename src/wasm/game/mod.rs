//! The bindings of the feature `js-game`: playing, editing, and watching a search.

mod advice;
pub mod editor;
mod game_view;
mod lists;
pub mod methods;
pub mod player;
pub mod search;
pub mod trace;
