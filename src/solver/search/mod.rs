//! The hunt for one secret in the fewest calls: strategies and exact optima.
