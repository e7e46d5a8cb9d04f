#include "io/anim-install.h"
#include "ui/anim-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (AnimApplication) application = NULL;

  anim_bind_translations ();

  application = anim_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
