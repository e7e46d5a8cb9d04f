extends Node2D
## The arrow keys run, and Space slashes. Pressed again in time, it makes a combo.

const Sprite := preload("res://art/animeditor/anim_sprite.gd")
const SPEED: float = 90.0

var hits_taken: int = 0

@onready var sprite: Sprite = $Sprite


func _physics_process(delta: float) -> void:
	var direction: float = Input.get_axis("ui_left", "ui_right")
	sprite.hold("run" if direction else "idle")
	if Input.is_action_just_pressed("ui_accept"):
		sprite.request("slash")
	if sprite.player.animation == "fox/run":
		sprite.face(Vector2(direction, 0.0))
		position.x += direction * SPEED * delta


# Hurt boxes don't report each other, so what has met this one is an attack.
func _on_box_entered(box: String, _area: Area2D) -> void:
	if box == "hurt":
		hits_taken += 1
		sprite.request("hurt")
