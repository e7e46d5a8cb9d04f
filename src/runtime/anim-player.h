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
  double angle; /* of a point, in degrees clockwise */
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

/* The way that something faces. */
typedef struct
{
  const char *name; /* such as "NE" or "22.5"; NULL for an animation that has no facing */
  double degrees;   /* clockwise from north, which is up the screen */
  double x, y;      /* the same as a vector of length 1, with y down */
} AnimHeading;

/* Cels during which another animation may cut in. */
typedef struct
{
  int wanted; /* the animation that is requested or held */
  int starts; /* that one, or another in its place */
  int first, last;
} AnimCancel;

/* An animation that may follow. */
typedef struct
{
  int animation;
  double weight; /* more than 0 */
} AnimChoice;

/* An animation that plays on a point. */
typedef struct
{
  const char *point;
  int animation;
  bool behind;
} AnimAttachment;

typedef struct AnimInfo AnimInfo;
struct AnimInfo
{
  const char *name;
  AnimDefinition definition;
  int next;                  /* an animation, or -1 */
  const AnimRegion *regions; /* one a frame; NULL in the editor, which has no atlas */
  bool flip_x, flip_y, snap;
  const AnimPlace *pivots; /* one a cel, each with the size of the cel's canvas */
  const AnimPlaces *boxes;
  int n_boxes;
  const AnimPlaces *points;
  int n_points;
  const AnimCue *events;
  int n_events;
  const AnimTween *tweens; /* or NULL */
  const char *character;   /* or NULL */
  int sprite;              /* the number that skins know its art by */
  AnimHeading facing;

  /* The animation as it is in each other facing. They have the same timing, and what they say of
   * other animations is not read. */
  const AnimInfo *facings;
  int n_facings;

  int priority;
  AnimTime buffer; /* how long a request for it waits */
  const AnimCancel *cancels;
  int n_cancels;
  const AnimChoice *choices; /* if there are any, they take the place of next */
  int n_choices;
  const AnimAttachment *attachments;
  int n_attachments;
};

/* What a skin draws for one sprite. */
typedef struct
{
  int sprite;
  int n_frames;
  const AnimRegion *regions; /* already centred on that sprite's canvases; NULL in the editor */
  const void *owner;         /* leads the editor to the art; NULL in a game */
} AnimSwap;

typedef struct
{
  const char *name;
  int layer; /* 0 replaces the art; higher ones are drawn over it, and lower ones under */
  const AnimSwap *swaps;
  int n_swaps;
} AnimSkinInfo;

typedef struct
{
  double tick_numerator, tick_denominator; /* ticks a second */
  const AnimPage *pages;
  int n_pages;
  const AnimInfo *animations;
  int n_animations;
  const AnimSkinInfo *skins;
  int n_skins;
} AnimData;

/* How many layers and attachments a player can show at once, and how many parts that comes to. */
#define ANIM_MAX_WORN 32
#define ANIM_MAX_ATTACHMENTS 14
#define ANIM_MAX_PARTS (ANIM_MAX_WORN + ANIM_MAX_ATTACHMENTS + 2)

/* Something to draw: flip its canvas, scale and then turn it about its pivot, and put the pivot at
 * x and y on the canvas of the frame on screen. Only an attachment is scaled, turned, faded or
 * tinted. */
typedef struct
{
  const AnimRegion *region;
  bool shadow; /* it is drawn in black, at 45% of its opacity */
  bool flip_x, flip_y;
  double x, y, pivot_x, pivot_y;
  double scale_x, scale_y, angle, opacity;
  const AnimInfo *info; /* the animation that it is a frame of */
  int frame;
  const AnimSwap *swap; /* NULL for that animation's own art */
  double red, green, blue;
} AnimPart;

/* To draw: flip the frame, scale and then rotate it about its pivot, and move it. */
typedef struct
{
  double x, y;
  double scale_x, scale_y;
  double rotation; /* in degrees, clockwise */
  double opacity;
  double parameter;
  double red, green, blue; /* the tint, from 0 to 1: multiply all but the shadow by it */
} AnimPlayerPose;

/* One animation's time on screen, with all that decides what follows it. */
typedef struct
{
  int animation;
  AnimClip clip;
  AnimTime start;
  AnimTime checked; /* cels that began no later than this have had their chance to be cancelled */
  bool released;
  AnimTime released_at; /* counted from the start */
  int picks;            /* how many random choices have been made; it wraps */
  int held;             /* an animation, or -1 */
  bool owed;            /* the held animation has yet to start */
  int waiting;          /* a requested animation, or -1 */
  AnimTime waits_until;
} AnimTurn;

/* A player may be copied, which saves its state. */
typedef struct AnimPlayer AnimPlayer;
struct AnimPlayer
{
  /* The game's to set. on_event is called during anim_player_advance(). */
  void (*on_event) (AnimPlayer *player, const char *name, const char *text);
  void *user_data;
  uint32_t seed; /* of its random choices */

  /* The game's to read. */
  const AnimData *data;
  int animation; /* the one on screen */
  double time;   /* seconds since anim_player_play() */
  int cel, frame;
  bool finished; /* it has ended, and nothing follows */
  bool flip_x, flip_y;
  const AnimRegion *region;        /* of the skin, if one replaces the art */
  const AnimRegion *shadow_region; /* or NULL */
  AnimPlace pivot;
  AnimHeading facing; /* the one shown last */

  /* The rest is for the player and the editor, and may change from one release to the next. */
  const AnimInfo *shown; /* the animation on screen, in its facing */
  AnimTurn turn;         /* the one on screen */
  AnimTurn origin;       /* where seeking starts: the first turn, or the one after the last call */
  AnimSample sample;     /* the cel on screen, whose start counts from anim_player_play() */
  struct
  {
    int animation, cel;
    AnimTime start;
  } fired;                /* the cel whose events were dealt with last */
  int first, first_picks; /* as of anim_player_play() */
  AnimTime now, called_at;
  AnimTime quiet_until; /* a step that ends before this has only the time to change */
  double carry;         /* the part of a flick that has yet to be counted */
  double parameter;
  double face_x, face_y;           /* a vector of length 1, or zeros until anim_player_face() */
  int worn[ANIM_MAX_WORN], n_worn; /* skins, from the lowest layer */
  unsigned jumps;                  /* changes when an advance under way has to stop */
};

/* The number of the animation called @name, or -1. */
int anim_player_find (const AnimData *data, const char *name);

/* These look in the player's character first, so "walk" finds "hero/walk". They give -1 for none.
 */
int anim_player_find_animation (const AnimPlayer *player, const char *name);
int anim_player_find_skin (const AnimPlayer *player, const char *name);

/* Sets a player up, with no on_event, and plays @animation. If there is no such animation, it
 * returns false, and the player can only be given to anim_player_play(). */
bool anim_player_init (AnimPlayer *player, const AnimData *data, int animation);

/* Starts @animation from its beginning, even if it is playing, and forgets what is held and
 * requested. If there is no such animation, this and the next two return false and change nothing.
 */
bool anim_player_play (AnimPlayer *player, int animation);

/* Says what should play whenever nothing else has to, such as an idle or a run. It is safe to call
 * on every frame. */
bool anim_player_hold (AnimPlayer *player, int animation);

/* Asks for @animation once. If it can't start now, it waits for as long as its Buffer. */
bool anim_player_request (AnimPlayer *player, int animation);

/* Lets time pass, and calls on_event for each event on the way, with the player at its cel. */
void anim_player_advance (AnimPlayer *player, double seconds);

/* Jumps to a time since anim_player_play(), and fires nothing. Going back past a release, a
 * request, a change of hold or a reload forgets what was released, requested and held. */
void anim_player_seek (AnimPlayer *player, double seconds);

/* Makes the pass in progress the last, or ends a parameterized animation. */
void anim_player_release (AnimPlayer *player);

/* Sets what picks the cel of a parameterized animation, from 0 to 1. */
void anim_player_set_parameter (AnimPlayer *player, double parameter);

/* Makes this and every later animation show its facing nearest to the vector, whose y is down. A
 * zero vector changes nothing. */
void anim_player_face (AnimPlayer *player, double x, double y);

/* Puts @skin on, in the place of whatever is on its layer. It returns false if there is no such
 * skin, or no room for another layer. */
bool anim_player_wear (AnimPlayer *player, int skin);
void anim_player_take_off (AnimPlayer *player, int skin);

/* Takes new data, and fires nothing. It keeps the time, the facing and the seed, and by name the
 * animation, the skins, and what is held or waiting. If the animation is gone, it starts the first
 * of the player's character, or else the first. The old data must last until it returns. If @data
 * has no animations, it returns false and changes nothing. */
bool anim_player_reload (AnimPlayer *player, const AnimData *data);

/* Lists what there is to draw, from back to front, and returns how many parts that is. */
int anim_player_parts (const AnimPlayer *player, AnimPart parts[ANIM_MAX_PARTS]);

/* NULL when it is off, or the animation has none of that name. */
const AnimPlace *anim_player_box (const AnimPlayer *player, const char *name);
const AnimPlace *anim_player_point (const AnimPlayer *player, const char *name);

/* Where the tweens have put the sprite. */
AnimPlayerPose anim_player_pose (const AnimPlayer *player);

/* The editor's own calls, which count in flicks and ticks. */

/* Jumps to @now, which is no earlier than the turn's start unless this is the first turn. It fires
 * nothing, and leaves the events of the cel that it reaches to the next anim_player_advance(). */
void anim_player_move_to (AnimPlayer *player, AnimTime now);

/* The same as anim_player_play(), but the time goes on. */
void anim_player_restart (AnimPlayer *player, int animation);

/* When the turn will end or be cancelled if no call is made, or ANIM_FOREVER. */
AnimTime anim_player_find_turn_end (const AnimPlayer *player);

/* Calls on_event for the events of the cel on screen, unless they have fired. */
void anim_player_fire (AnimPlayer *player);

/* The pose and the parameter at another time of the turn, counted from its start. */
AnimPlayerPose anim_player_pose_at (const AnimPlayer *player, AnimTime into);
double anim_player_parameter_at (const AnimPlayer *player, double tick);
