-- Every time below is in Unix milliseconds.

-- Co-hosts


-- Corrected results


-- Repeating tournaments


-- Seasons

