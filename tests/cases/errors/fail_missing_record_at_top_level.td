// DIFFERS: the reference crashes.
class Shape;
dump !cast<Shape>("Ghost");

// EXPECTED
// err: fail_missing_record_at_top_level.td:3:1: error: no record is called 'Ghost' at this point [unknown-record]
// err: dump !cast<Shape>("Ghost");
// err: ^
