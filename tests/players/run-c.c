/* Runs a conformance trace through the exported C player. Usage: run-c SET CALLS */

#include <stdio.h>
#include <stdlib.h>

#include "set0-data.h"
#include "set1-data.h"
#include "set2-data.h"

static void
start_line (const AnimPlayer *player, const char *kind)
{
  printf ("%s %.17g %s %d", kind, player->time, player->data->animations[player->animation].name,
          player->cel);
}

static void
on_event (AnimPlayer *player, const char *name, const char *text)
{
  start_line (player, "event");
  printf (" %s %s\n", name, *text ? text : "-");
  if (strcmp (name, "release") == 0)
    anim_player_release (player);
  if (strcmp (name, "play") == 0)
    anim_player_play (player, anim_player_find (player->data, text));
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
  print_place (anim_player_box (player, "hit"), true);
  print_place (anim_player_box (player, "hurt"), true);
  print_place (anim_player_point (player, "tip"), false);
  printf ("\n");
}

static void
call (AnimPlayer *player, char *line)
{
  const char *verb = strtok (line, " \n");
  const char *first = strtok (NULL, " \n");
  const char *second = strtok (NULL, " \n");
  double number = second ? strtod (first, NULL) / strtod (second, NULL) : 0;

  if (strcmp (verb, "play") == 0)
    anim_player_play (player, anim_player_find (player->data, first));
  else if (strcmp (verb, "advance") == 0)
    anim_player_advance (player, number);
  else if (strcmp (verb, "seek") == 0)
    anim_player_seek (player, number);
  else if (strcmp (verb, "parameter") == 0)
    anim_player_set_parameter (player, number);
  else
    anim_player_release (player);
}

int
main (int argc, char **argv)
{
  const AnimData *sets[] = { &set0_anim_data, &set1_anim_data, &set2_anim_data };
  AnimPlayer player;
  char line[100];
  FILE *calls;

  if (argc != 3 || !anim_player_init (&player, sets[argv[1][3] - '0'], 0))
    return 1;
  calls = fopen (argv[2], "r");
  if (!calls)
    return 1;

  player.on_event = on_event;
  while (fgets (line, sizeof line, calls))
    {
      call (&player, line);
      print_state (&player);
    }
  return fclose (calls);
}
