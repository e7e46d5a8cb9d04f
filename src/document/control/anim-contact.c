#include "document/control/anim-contact.h"

#include <math.h>

/* A box that a tween turns counts as the upright one round it. */
static AnimMark
place_box (const AnimPlayer *player, int index, AnimBoxRole role, double x, double y)
{
  AnimPlace box = player->shown->boxes[index].cels[player->cel];
  AnimPlayerPose pose;
  double sine, cosine, middle_x, middle_y, width, height;

  if (!box.on || anim_track_find_role (player->shown->boxes[index].name) != role)
    return (AnimMark){ 0 };

  pose = anim_player_get_drawn_pose (player);
  sine = sin (pose.rotation * G_PI / 180);
  cosine = cos (pose.rotation * G_PI / 180);
  middle_x = (box.x + box.width / 2 - player->pivot.x) * pose.scale_x;
  middle_y = (box.y + box.height / 2 - player->pivot.y) * pose.scale_y;
  width = fabs (box.width * pose.scale_x * cosine) + fabs (box.height * pose.scale_y * sine);
  height = fabs (box.width * pose.scale_x * sine) + fabs (box.height * pose.scale_y * cosine);
  return (AnimMark){ TRUE, x + pose.x + middle_x * cosine - middle_y * sine - width / 2,
                     y + pose.y + middle_x * sine + middle_y * cosine - height / 2, width, height };
}

gboolean
anim_opponent_is_hit (const AnimOpponent *opponent, const AnimPlayer *player, GArray *shared)
{
  gboolean hit = FALSE;
  AnimPlayer other;
  AnimMark both;

  if (opponent->playthrough == NULL || !anim_player_is_hitting (player))
    return FALSE;

  other = anim_playthrough_seek (opponent->playthrough, player->now, 0);
  for (int i = 0; i < player->shown->n_boxes; i++)
    for (int j = 0; j < other.shown->n_boxes; j++)
      if (anim_mark_overlap (place_box (player, i, ANIM_BOX_HIT, 0, 0),
                             place_box (&other, j, ANIM_BOX_HURT, opponent->x, opponent->y),
                             opponent->edges, &both))
        {
          hit = TRUE;
          if (shared != NULL)
            g_array_append_val (shared, both);
        }
  return hit;
}

gboolean
anim_player_is_hitting (const AnimPlayer *player)
{
  for (int i = 0; i < player->shown->n_boxes; i++)
    if (player->shown->boxes[i].cels[player->cel].on &&
        anim_track_find_role (player->shown->boxes[i].name) == ANIM_BOX_HIT)
      return TRUE;
  return FALSE;
}

gboolean
anim_player_can_be_hurt (const AnimPlayer *player)
{
  for (int i = 0; i < player->shown->n_boxes; i++)
    if (anim_track_find_role (player->shown->boxes[i].name) == ANIM_BOX_HURT)
      return TRUE;
  return FALSE;
}

AnimPlaythrough *
anim_opponent_stand (const AnimSnapshot *snapshot,
                     const AnimAnimation *animation,
                     double x,
                     double y)
{
  AnimPlaythrough *playthrough = anim_playthrough_new (snapshot, animation);

  anim_playthrough_face (playthrough, 0, -x, -y);
  return playthrough;
}
