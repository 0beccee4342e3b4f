// The converter's typings lack this property.
interface VehicleBody3D {
  steering: float;
}
