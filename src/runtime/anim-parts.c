/* What there is to draw: the frame and its shadow, the skins that are worn, and attachments. */

#include "runtime/anim-player-private.h"

#include <math.h>
#include <stddef.h>

#define RADIANS_A_DEGREE 0.017453292519943295

/* What @skin draws for @frame of the sprite on screen, or NULL. */
static const AnimSwap *
find_swap (const AnimPlayer *player, int skin, int frame)
{
  const AnimSkinInfo *info = &player->data->skins[skin];

  for (int i = 0; i < info->n_swaps; i++)
    if (info->swaps[i].sprite == player->shown->sprite && frame < info->swaps[i].n_frames)
      return &info->swaps[i];
  return NULL;
}

static AnimPart
make_part (const AnimPlayer *player, const AnimSwap *swap, int frame, bool shadow)
{
  const AnimRegion *regions = swap ? swap->regions : player->shown->regions;
  AnimPart part = ANIM_ZERO;

  part.region = regions ? &regions[frame] : NULL;
  part.shadow = shadow;
  part.flip_x = player->flip_x;
  part.flip_y = player->flip_y;
  part.x = part.pivot_x = player->pivot.x;
  part.y = part.pivot_y = player->pivot.y;
  part.scale_x = part.scale_y = part.opacity = 1;
  part.red = part.green = part.blue = 1;
  part.info = player->shown;
  part.frame = frame;
  part.swap = swap;
  return part;
}

/* The place in the worn skins of the first whose layer is @layer or higher. */
static int
find_layer (const AnimPlayer *player, int layer)
{
  int place = 0;

  while (place < player->n_worn && player->data->skins[player->worn[place]].layer < layer)
    place++;
  return place;
}

static bool
has_layer_at (const AnimPlayer *player, int place, int layer)
{
  return place < player->n_worn && player->data->skins[player->worn[place]].layer == layer;
}

static AnimPart
make_body (const AnimPlayer *player, int frame, bool shadow)
{
  int place = find_layer (player, 0);

  return make_part (player,
                    has_layer_at (player, place, 0) ? find_swap (player, player->worn[place], frame)
                                                    : NULL,
                    frame, shadow);
}

const AnimRegion *
anim_player_find_region (const AnimPlayer *player, int frame)
{
  return make_body (player, frame, false).region;
}

bool
anim_player_wear (AnimPlayer *player, int skin)
{
  int place;

  if (skin < 0 || skin >= player->data->n_skins)
    return false;

  place = find_layer (player, player->data->skins[skin].layer);
  if (!has_layer_at (player, place, player->data->skins[skin].layer))
    {
      if (player->n_worn == ANIM_MAX_WORN)
        return false;
      for (int i = player->n_worn++; i > place; i--)
        player->worn[i] = player->worn[i - 1];
    }
  player->worn[place] = skin;
  anim_player_move_to (player, player->now);
  return true;
}

void
anim_player_take_off (AnimPlayer *player, int skin)
{
  int count = 0;

  for (int i = 0; i < player->n_worn; i++)
    if (player->worn[i] != skin)
      player->worn[count++] = player->worn[i];
  player->n_worn = count;
  anim_player_move_to (player, player->now);
}

static int
add_layers (const AnimPlayer *player, int from, int to, AnimPart *parts, int count)
{
  for (int i = from; i < to; i++)
    {
      const AnimSwap *swap = find_swap (player, player->worn[i], player->frame);

      if (swap)
        parts[count++] = make_part (player, swap, player->frame, false);
    }
  return count;
}

static bool
is_always_on (const AnimPlayer *player, const AnimPlace *places)
{
  for (int cel = 0; cel < player->shown->definition.n_cels; cel++)
    if (!places[cel].on)
      return false;
  return true;
}

/* When a point that is on turned on, counted from the turn's start. */
static AnimTime
find_switching_on (const AnimPlayer *player, const AnimPlace *places)
{
  const AnimClip *clip = &player->turn.clip;
  AnimTime since = is_always_on (player, places) ? 0 : player->sample.start - player->turn.start;

  while (since > 0)
    {
      AnimSample before = anim_clip_seek (clip, since - 1, 0);

      if (!places[before.cel].on)
        break;

      /* The middle passes are alike, so after one whole one only the first two can be different. */
      since = before.pass > 2 && before.pass <= player->sample.pass - 2 ? clip->runs[2].start
                                                                        : before.start;
    }
  return since;
}

/* A player of what is attached, which has run for as long as its point has been on. */
static AnimPlayer
play_attachment (const AnimPlayer *player, int animation, const AnimPlace *places)
{
  AnimPlayer attached = *player;

  attached.now = player->turn.start + find_switching_on (player, places);
  attached.face_x = player->shown->facing.x;
  attached.face_y = player->shown->facing.y;
  attached.facing = player->shown->facing;
  anim_player_restart (&attached, animation);
  anim_player_move_to (&attached, player->now);
  return attached;
}

/* An attachment turns with its host if both have facings, and is otherwise flipped with it. */
static AnimPart
place_attachment (const AnimPlayer *player, const AnimPlayer *attached, const AnimPlace *point)
{
  bool turns = anim_player_get_info (attached)->n_facings > 0 && player->shown->facing.name;
  double across = player->flip_x && !turns ? -1 : 1, down = player->flip_y && !turns ? -1 : 1;
  double sine = sin (point->angle * RADIANS_A_DEGREE),
         cosine = cos (point->angle * RADIANS_A_DEGREE);
  const AnimPlace *canvas = &attached->shown->pivots[attached->cel];
  AnimPlayerPose pose = anim_player_pose (attached);
  AnimPart part = make_body (attached, attached->frame, false);

  part.flip_x = part.flip_x != (across < 0);
  part.flip_y = part.flip_y != (down < 0);
  part.pivot_x = across < 0 ? canvas->width - part.pivot_x : part.pivot_x;
  part.pivot_y = down < 0 ? canvas->height - part.pivot_y : part.pivot_y;
  part.x = point->x + across * pose.x * cosine - down * pose.y * sine;
  part.y = point->y + across * pose.x * sine + down * pose.y * cosine;
  part.scale_x = pose.scale_x;
  part.scale_y = pose.scale_y;
  part.angle = point->angle + across * down * pose.rotation;
  part.opacity = pose.opacity;
  part.red = pose.red;
  part.green = pose.green;
  part.blue = pose.blue;
  return part;
}

static int
add_attachments (const AnimPlayer *player, bool behind, AnimPart *parts, int count)
{
  const AnimInfo *info = anim_player_get_info (player);

  for (int i = 0; i < info->n_attachments && i < ANIM_MAX_ATTACHMENTS; i++)
    {
      const AnimAttachment *attachment = &info->attachments[i];
      const AnimPlace *point =
          attachment->behind == behind ? anim_player_point (player, attachment->point) : NULL;

      if (point)
        {
          AnimPlayer attached =
              play_attachment (player, attachment->animation, point - player->cel);

          parts[count++] = place_attachment (player, &attached, point);
        }
    }
  return count;
}

int
anim_player_parts (const AnimPlayer *player, AnimPart parts[ANIM_MAX_PARTS])
{
  int count = 0;

  if (player->sample.shadow_frame >= 0)
    parts[count++] = make_body (player, player->sample.shadow_frame, true);
  count = add_attachments (player, true, parts, count);
  count = add_layers (player, 0, find_layer (player, 0), parts, count);
  parts[count++] = make_body (player, player->frame, false);
  count = add_layers (player, find_layer (player, 1), player->n_worn, parts, count);
  return add_attachments (player, false, parts, count);
}
