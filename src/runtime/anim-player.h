/* The player for games in C and C++, and the constant data that the `c` export gives it.
 *
 * Positions are pixels from the top left of a frame's untrimmed canvas, and are already mirrored.
 */

#pragma once

#include "runtime/anim-clip.h"
#include "runtime/anim-tween.h"

typedef struct
{
  const char *image; /* the name of a PNG file */
  int width, height;
} AnimPage;

/* Where a frame is in the atlas, and where that goes on its canvas. */
typedef struct
{
  int page; /* -1 when there is nothing to draw */
  int x, y, width, height;
  int offset_x, offset_y;
  int canvas_width, canvas_height;
} AnimRegion;

/* A box, or a point or a pivot, which has no size. */
typedef struct
{
  bool on;
  double x, y, width, height;
} AnimPlace;

typedef struct
{
  const char *name;
  const AnimPlace *cels;
} AnimPlaces;

/* An event. */
typedef struct
{
  int cel;
  const char *name, *text;
} AnimCue;

typedef struct
{
  const char *name;
  AnimDefinition definition;
  int next;                  /* an animation, or -1 */
  const AnimRegion *regions; /* one a frame; NULL in the editor, which has no atlas */
  bool flip_x, flip_y, snap;
  const AnimPlace *pivots; /* one a cel */
  const AnimPlaces *boxes;
  int n_boxes;
  const AnimPlaces *points;
  int n_points;
  const AnimCue *events;
  int n_events;
  const AnimTween *tweens; /* or NULL */
} AnimInfo;

typedef struct
{
  double tick_numerator, tick_denominator; /* ticks a second */
  const AnimPage *pages;
  int n_pages;
  const AnimInfo *animations;
  int n_animations;
} AnimData;

/* To draw: flip the frame, scale and then rotate it about its pivot, and move it. */
typedef struct
{
  double x, y;
  double scale_x, scale_y;
  double rotation; /* in degrees, clockwise */
  double opacity;
  double parameter;
} AnimPlayerPose;

/* One animation's time on screen, from its start until Next follows it. */
typedef struct
{
  int animation;
  AnimClip clip;
  AnimTime start;
} AnimTurn;

/* A player may be copied, which saves its state. */
typedef struct AnimPlayer AnimPlayer;
struct AnimPlayer
{
  /* The game's to set. It is called during anim_player_advance(). */
  void (*on_event) (AnimPlayer *player, const char *name, const char *text);
  void *user_data;

  /* The game's to read. */
  const AnimData *data;
  int animation; /* the one on screen */
  double time;   /* seconds since anim_player_play() */
  int cel, frame;
  bool finished; /* it has ended, and has no Next */
  bool flip_x, flip_y;
  const AnimRegion *region;
  const AnimRegion *shadow_region; /* or NULL */
  AnimPlace pivot;

  /* The rest is for the player and the editor, and may change from one release to the next. */
  AnimTurn turn;     /* the one on screen */
  AnimTurn origin;   /* where seeking starts: the first turn, or the one released last */
  AnimSample sample; /* the cel on screen, whose start counts from anim_player_play() */
  struct
  {
    int animation, cel;
    AnimTime start;
  } fired; /* the cel whose events were dealt with last */
  int first;
  AnimTime now, released_at;
  double carry; /* the part of a flick that has yet to be counted */
  double parameter;
  unsigned jumps; /* changes when an advance under way has to stop */
};

/* The number of the animation called @name, or -1. */
int anim_player_find (const AnimData *data, const char *name);

/* Sets a player up, with no on_event, and plays @animation. If there is no such animation, it
 * returns false, and the player can only be given to anim_player_play(). */
bool anim_player_init (AnimPlayer *player, const AnimData *data, int animation);

/* Starts @animation from its beginning, even if it is playing. If there is no such animation, it
 * returns false and changes nothing. */
bool anim_player_play (AnimPlayer *player, int animation);

/* Lets time pass, and calls on_event for each event on the way, with the player at its cel. */
void anim_player_advance (AnimPlayer *player, double seconds);

/* Jumps to a time since anim_player_play(), and fires nothing. Going back past a release forgets
 * all releases. */
void anim_player_seek (AnimPlayer *player, double seconds);

/* Makes the pass in progress the last, or ends a parameterized animation. */
void anim_player_release (AnimPlayer *player);

/* Sets what picks the cel of a parameterized animation, from 0 to 1. */
void anim_player_set_parameter (AnimPlayer *player, double parameter);

/* NULL when it is off, or the animation has none of that name. */
const AnimPlace *anim_player_box (const AnimPlayer *player, const char *name);
const AnimPlace *anim_player_point (const AnimPlayer *player, const char *name);

/* Where the tweens have put the sprite. */
AnimPlayerPose anim_player_pose (const AnimPlayer *player);

/* The editor's own calls, which count in flicks and ticks. */

/* Jumps to @now, which is no earlier than the turn's start unless this is the first turn. It fires
 * nothing, and leaves the events of the cel that it reaches to the next anim_player_advance(). */
void anim_player_move_to (AnimPlayer *player, AnimTime now);

/* Calls on_event for the events of the cel on screen, unless they have fired. */
void anim_player_fire (AnimPlayer *player);

/* The pose and the parameter at another time of the turn, counted from its start. */
AnimPlayerPose anim_player_pose_at (const AnimPlayer *player, AnimTime into);
double anim_player_parameter_at (const AnimPlayer *player, double tick);
