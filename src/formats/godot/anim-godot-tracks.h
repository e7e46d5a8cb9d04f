/* One animation of an AnimationPlayer: what it makes of each property at a time, in seconds. */

#pragma once

#include "formats/godot/anim-godot-nodes.h"

/* Godot keeps times as floats, so those that are closer than this are meant to be the same. */
#define ANIM_GODOT_INSTANT 0.0001

typedef struct
{
  JsonNode *node;    /* NULL if it is set nowhere */
  double numbers[4]; /* a number or a truth, or the parts of a vector or a rectangle */
} AnimGodotValue;

typedef struct
{
  double time;
  AnimGodotValue value;
} AnimGodotKey;

typedef struct
{
  const char *path; /* as it is written */
  JsonObject *node; /* NULL if the scene has no such node */
  const char *property;
  GArray *keys;         /* of AnimGodotKey, by time */
  gboolean calls;       /* its keys call methods */
  gboolean continuous;  /* it has a value before its first key */
  gboolean smooth;      /* it moves from each key to the next */
  gboolean integral;    /* it does that in whole steps */
  gboolean approximate; /* it eases or curves, which is not followed */
  gboolean used;        /* its value has been asked for */
} AnimGodotTrack;

typedef struct
{
  char *name;
  JsonObject *player;
  double length; /* there and back, for a ping-pong */
  gboolean loops;
  gboolean godot3;
  GPtrArray *tracks;       /* those that are enabled */
  GHashTable *by_property; /* the value tracks */
} AnimGodotAnimation;

AnimGodotAnimation *anim_godot_animation_new (AnimGodotNodes *nodes,
                                              JsonObject *player,
                                              const char *name,
                                              JsonObject *animation);
void anim_godot_animation_free (AnimGodotAnimation *clip);

AnimGodotTrack *
anim_godot_animation_find (const AnimGodotAnimation *clip, JsonObject *node, const char *property);

/* A hash table's key for a property or an animation of @node. */
char *anim_godot_make_key (JsonObject *node, const char *property);

/* The value of @node, whose numbers are @fallback where it has none. */
AnimGodotValue anim_godot_value_new (JsonNode *node, double fallback);

/* @rest is the property's value where no key sets it. */
AnimGodotValue anim_godot_animation_sample (const AnimGodotAnimation *clip,
                                            JsonObject *node,
                                            const char *property,
                                            double time,
                                            AnimGodotValue rest);

/* Appends the times at which the track's value may change, until @times has @most. */
void anim_godot_track_list_times (const AnimGodotTrack *track, GArray *times, guint most);

/* Whether its value changes between those times too. */
gboolean anim_godot_track_glides (const AnimGodotTrack *track);
