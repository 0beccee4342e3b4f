/** As a type, so that a function which returns any value says so in GDScript. */
declare class Variant {}
