"""Serves moto on a free loopback port, which it prints, with the gaps filled that CDK falls into.

The one argument is the port at which the tests give each function an address of its own.
"""

import logging
import sys
from http.client import HTTPConnection
from threading import Lock

from moto.awslambda.models import LambdaBackend
from moto.cloudformation.exceptions import ValidationError
from moto.cloudformation.models import ChangeSet, CloudFormationBackend
from moto.cloudformation.parsing import OutputMap, ResourceMap
from moto.cloudwatch.models import Dashboard, cloudwatch_backends
from moto.core.common_models import CloudFormationModel
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer
from moto.sns.models import Topic, sns_backends


class FunctionUrl(CloudFormationModel):
    """moto skips this resource. Here it is an address and nothing more."""

    __module__ = "moto.awslambda.models"  # moto files a model under the service named here.

    @staticmethod
    def cloudformation_type():
        return "AWS::Lambda::Url"

    @classmethod
    def create_from_cloudformation_json(cls, name, resource, *args, **kwargs):
        url = cls()
        url.physical_resource_id = resource["Properties"]["TargetFunctionArn"].split(":")[-1]
        return url

    def get_cfn_attribute(self, name):
        tests = HTTPConnection("127.0.0.1", int(sys.argv[1]))
        tests.request("GET", f"/{self.physical_resource_id}")
        return tests.getresponse().read().decode()


class Alarm(CloudFormationModel):
    """moto has alarms, but makes none for a stack. These watch nothing: tests set their state."""

    __module__ = "moto.cloudwatch.models"

    @staticmethod
    def cloudformation_type():
        return "AWS::CloudWatch::Alarm"

    @classmethod
    def create_from_cloudformation_json(cls, name, resource, account, region, **kwargs):
        backend = cloudwatch_backends[account][region]
        backend.put_metric_alarm(name, "", "", "LessThanThreshold", 1, 60, 0, "Sum", "", [], [])
        alarm = cls()
        alarm.physical_resource_id = name
        return alarm

    def get_cfn_attribute(self, name):
        return self.physical_resource_id


class Subscription(CloudFormationModel):
    """Likewise. moto would confirm it at once, where AWS waits for a link to be followed."""

    __module__ = "moto.sns.models"

    @staticmethod
    def cloudformation_type():
        return "AWS::SNS::Subscription"

    @classmethod
    def create_from_cloudformation_json(cls, name, resource, account, region, **kwargs):
        wanted = [resource["Properties"][key] for key in ("TopicArn", "Endpoint", "Protocol")]
        backend = sns_backends[account][region]
        made = backend.subscriptions.pop(backend.subscribe(*wanted).arn)
        made.arn = "PendingConfirmation"
        backend.subscriptions[made.arn] = made
        subscription = cls()
        subscription.physical_resource_id = name
        return subscription


def create_change_set(backend, *args, create=CloudFormationBackend.create_change_set, **kwargs):
    """Zurich has no function URLs, and is reported to say so in these words."""
    if backend.region_name == "eu-central-2" and "AWS::Lambda::Url" in str([args, kwargs]):
        message = "Template format error: Unrecognized resource types: [AWS::Lambda::Url]"
        raise ValidationError(message=message)
    return create(backend, *args, **kwargs)


def apply_with_outputs(change_set, apply=ChangeSet.apply):
    """moto gives no outputs to a stack that was made by a change set, as CDK's are."""
    apply(change_set)
    stack = change_set.stack
    stack.output_map = OutputMap(stack.resource_map, change_set.template_dict, stack.stack_id)


def delete_change_set(backend, change_set_name):
    """CDK deletes its last change set before an update, and waits to hear that it is gone."""
    for arn, change_set in list(backend.change_sets.items()):
        if change_set_name in (arn, change_set.change_set_name):
            del backend.change_sets[arn]


def describe_change_set(backend, change_set_name, find=CloudFormationBackend.describe_change_set):
    try:
        return find(backend, change_set_name)
    except ValidationError as error:
        error.code = "ChangeSetNotFound"
        raise


def parse_ssm_parameter(resources, value, kind, look_up=ResourceMap.parse_ssm_parameter):
    """For a parameter's previous value, moto recalls what it found rather than where it looked."""
    return look_up(resources, value, kind) if value.startswith("/") else value


def call_table(handler, call=DynamoHandler.call_action, lock=Lock()):
    """Two writes at once can get one number in moto's stream, which then repeats a record for ever."""
    with lock:
        return call(handler)


DynamoHandler.call_action = call_table
ResourceMap.parse_ssm_parameter = parse_ssm_parameter
ChangeSet.apply = apply_with_outputs
CloudFormationBackend.create_change_set = create_change_set
CloudFormationBackend.delete_change_set = delete_change_set
CloudFormationBackend.describe_change_set = describe_change_set
# At an update, moto would make a topic anew without its subscriptions, and forget an alarm.
keep = classmethod(lambda cls, original_resource, **_: original_resource)
Topic.update_from_cloudformation_json = Alarm.update_from_cloudformation_json = keep
# It would also update a dashboard that its condition had left out.
Dashboard.update_from_cloudformation_json = CloudFormationModel.update_from_cloudformation_json
# moto would run the worker in Docker at every write, unfiltered. The tests read the stream instead.
LambdaBackend.send_dynamodb_items = lambda *args: None

logging.disable(logging.WARNING)
server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
server.start()
print(server.get_host_and_port()[1], flush=True)
# The pipe closes when the tests end, however they end.
sys.stdin.read()
