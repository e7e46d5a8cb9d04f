/* Runs a conformance trace through the exported C player. Usage: run-c SET CALLS */

#include <stdio.h>
#include <stdlib.h>

#include "set0-data.h"
#include "set1-data.h"
#include "set2-data.h"
#include "set3-data.h"
#include "set4-data.h"
#include "set5-data.h"

/* @name is such as "set4". */
static const AnimData *
find_set (const char *name)
{
  const AnimData *sets[] = { &set0_anim_data, &set1_anim_data, &set2_anim_data,
                             &set3_anim_data, &set4_anim_data, &set5_anim_data };

  return sets[name[3] - '0'];
}

static void
start_line (const AnimPlayer *player, const char *kind)
{
  printf ("%s %.17g %s %d", kind, player->time, player->data->animations[player->animation].name,
          player->cel);
}

static void
call_with_name (AnimPlayer *player, const char *verb, const char *name)
{
  int animation = anim_player_find_animation (player, name);

  if (strcmp (verb, "play") == 0)
    anim_player_play (player, animation);
  else if (strcmp (verb, "hold") == 0)
    anim_player_hold (player, animation);
  else if (strcmp (verb, "request") == 0)
    anim_player_request (player, animation);
  else if (strcmp (verb, "reload") == 0)
    anim_player_reload (player, find_set (name));
  else if (strcmp (verb, "wear") == 0)
    anim_player_wear (player, anim_player_find_skin (player, name));
  else if (strcmp (verb, "take_off") == 0)
    anim_player_take_off (player, anim_player_find_skin (player, name));
}

static void
on_event (AnimPlayer *player, const char *name, const char *text)
{
  start_line (player, "event");
  printf (" %s %s\n", name, *text ? text : "-");
  if (strcmp (name, "release") == 0)
    anim_player_release (player);
  else
    call_with_name (player, name, text);
}

static void
print_place (const AnimPlace *place, bool sized)
{
  if (place)
    printf (" %.17g %.17g", place->x, place->y);
  else
    printf (" -");
  if (place && sized)
    printf (" %.17g %.17g", place->width, place->height);
}

static void
print_parts (const AnimPlayer *player)
{
  AnimPart parts[ANIM_MAX_PARTS];
  int count = anim_player_parts (player, parts);

  printf (" %s", player->facing.name ? player->facing.name : "-");
  for (const AnimPart *part = parts; part < parts + count && part->region; part++)
    {
      printf (" %d %d %d %d %d %d %d %d", part->shadow, part->flip_x, part->flip_y, part->frame,
              part->region->offset_x, part->region->offset_y, part->region->width,
              part->region->canvas_width);
      printf (" %.17g %.17g %.17g %.17g %.17g %.17g %.17g %.17g", part->x, part->y, part->pivot_x,
              part->pivot_y, part->scale_x, part->scale_y, part->angle, part->opacity);
      printf (" %.17g %.17g %.17g", part->red, part->green, part->blue);
    }
}

static void
print_state (const AnimPlayer *player)
{
  AnimPlayerPose pose = anim_player_pose (player);

  start_line (player, "state");
  printf (" %d %d %d %d %d", player->frame, player->finished, player->flip_x, player->flip_y,
          player->region ? player->region->canvas_width : -1);
  if (player->shadow_region)
    printf (" %d", player->shadow_region->canvas_width);
  else
    printf (" -");
  print_place (&player->pivot, false);
  printf (" %.17g %.17g %.17g %.17g %.17g %.17g", pose.x, pose.y, pose.scale_x, pose.scale_y,
          pose.rotation, pose.opacity);
  printf (" %.17g %.17g %.17g", pose.red, pose.green, pose.blue);
  print_place (anim_player_box (player, "hit"), true);
  print_place (anim_player_box (player, "hurt"), true);
  print_place (anim_player_point (player, "tip"), false);
  print_parts (player);
  printf ("\n");
}

static void
call (AnimPlayer *player, AnimPlayer *saved, char *words)
{
  const char *verb = strtok (words, " \n");
  const char *first = strtok (NULL, " \n");
  const char *second = strtok (NULL, " \n");
  double number = second ? strtod (first, NULL) / strtod (second, NULL) : 0;

  if (strcmp (verb, "new") == 0 && first)
    anim_player_init (player, player->data, anim_player_find (player->data, first));
  else if (strcmp (verb, "save") == 0)
    *saved = *player;
  else if (strcmp (verb, "restore") == 0)
    *player = *saved;
  else if (strcmp (verb, "seed") == 0)
    player->seed = (uint32_t) number;
  else if (strcmp (verb, "advance") == 0)
    anim_player_advance (player, number);
  else if (strcmp (verb, "seek") == 0)
    anim_player_seek (player, number);
  else if (strcmp (verb, "parameter") == 0)
    anim_player_set_parameter (player, number);
  else if (strcmp (verb, "face") == 0 && second)
    anim_player_face (player, strtod (first, NULL), strtod (second, NULL));
  else if (first)
    call_with_name (player, verb, first);
  else
    anim_player_release (player);
}

int
main (int argc, char **argv)
{
  AnimPlayer player, saved;
  char line[1000];
  FILE *calls;

  if (argc != 3 || !anim_player_init (&player, find_set (argv[1]), 0))
    return 1;
  calls = fopen (argv[2], "r");
  if (!calls)
    return 1;

  saved = player;
  while (fgets (line, sizeof line, calls))
    {
      for (char *words = line, *end; words; words = end)
        {
          end = strchr (words, ';');
          if (end)
            *end++ = '\0';
          player.on_event = on_event;
          call (&player, &saved, words);
        }
      print_state (&player);
    }
  return fclose (calls);
}
