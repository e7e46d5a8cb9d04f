extends Node2D
## It lashes at its foe whenever its timer goes off, and flashes when it is hit.

const Sprite := preload("res://art/animeditor/anim_sprite.gd")

@export var foe: Node2D

var hits_taken: int = 0

@onready var sprite: Sprite = $Sprite


func _on_timeout() -> void:
	sprite.face(foe.position - position)
	sprite.request("lash")


func _on_box_entered(box: String, _area: Area2D) -> void:
	if box == "hurt":
		hits_taken += 1
		create_tween().tween_property(self, "modulate", Color.WHITE, 0.2).from(Color.RED)
