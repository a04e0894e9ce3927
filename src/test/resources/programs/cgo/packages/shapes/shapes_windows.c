#error this file is for another system
