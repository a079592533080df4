//! The hints and deductions of the first release, kept so that programs written against it still
//! work. They are views of [`crate::reason`], which is where a new technique goes.

pub mod deduce;
pub mod hint;
